/** A whole disk may be dropped by mistake. */
const MOST_FILES = 2000;

async function collect(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.push(new File([file], entry.fullPath.slice(1), file));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (const each of batch) if (files.length < MOST_FILES && !each.name.startsWith('.')) await collect(each, files);
    if (batch.length === 0 || files.length >= MOST_FILES) return;
  }
}

/** The files of a drop. Those from inside a folder have their path as their name. */
export async function droppedFiles({ dataTransfer }: DragEvent): Promise<File[]> {
  // Both lists are emptied once the event is over.
  const given = [...(dataTransfer?.files ?? [])];
  const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return given;
  const files: File[] = [];
  // What cannot be read is then named as missing.
  for (const entry of entries) await collect(entry, files).catch(() => {});
  return files.length > 0 ? files : given;
}
