import * as v from 'valibot';
import type { Documents, StoredDocument } from '../../../hub/storage/documents';
import { newId } from '../../../hub/storage/store';
import { SOURCE, type ShaderSource } from './code';

export type StoredShader = StoredDocument & { source: ShaderSource };

const KIND = 'shader';
const STORED = v.pipe(v.string(), v.parseJson(), SOURCE);

/** The first comment names a shader. */
function nameOf({ vertex = '', fragment = '' }: ShaderSource): string {
  return /\/\/ *(.{1,40})/.exec(`${fragment}\n${vertex}`)?.[1]!.trim() ?? 'Shader';
}

/** The stored shaders. Edits to whatever was opened go to a new document, so no link, starter or tab replaces one. */
export class ShaderShelf {
  private readonly documents: Documents;
  /** The document that this page's edits go to. */
  private id: string | null = null;

  constructor(documents: Documents) {
    this.documents = documents;
  }

  /** Newest first. */
  list(): StoredShader[] {
    return this.documents.list(KIND).flatMap((document) => {
      const { success, output } = v.safeParse(STORED, document.text);
      return success ? { ...document, source: output } : [];
    });
  }

  /** Something else has been opened. */
  close(): void {
    this.id = null;
  }

  keep(source: ShaderSource): void {
    const at = Date.now();
    this.documents.write(KIND, { id: (this.id ??= newId(at)), name: nameOf(source), text: JSON.stringify(source), at });
  }

  /** Returns the way to take it back. */
  remove(shader: StoredShader): () => void {
    if (shader.id === this.id) this.close();
    this.documents.remove(KIND, shader.id);
    return () => void this.documents.write(KIND, shader);
  }
}
