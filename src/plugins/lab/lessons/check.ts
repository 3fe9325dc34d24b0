import { excerpt, text, type Text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import { OptionParser } from '../../../hub/links/option-parser';
import { parseSetup } from '../../../hub/links/setup';
import { parseControls } from '../../../ui/embed';
import { controlNames } from '../../../ui/view-controls';
import { parseLesson, type Fault, type Lesson, type Stop } from './format';

/** In a lesson a wrong value is a fault, where in a link it gives way to the default. */
class StrictParser extends OptionParser {
  override refuse(name: string, given: unknown, wanted: Text): void {
    const value = excerpt(String(given));
    this.complaints.push(
      text(
        `"${value}" is not a valid ${name}. It must be ${wanted.en}.`,
        `« ${value} » ne convient pas pour ${name}. Il faut ${wanted.fr}.`,
      ),
    );
  }
}

async function checkStop(hub: Hub, { view, controls, lines }: Stop): Promise<Fault[]> {
  const { games, viewSchema, scenes } = hub;
  const [ofView, ofControls] = [new StrictParser(), new StrictParser()];
  const id = ofView.word('game', view.game, games.ids, null);
  const game = id === null ? null : await games.load(id);
  if (game) parseSetup(game, view.options, ofView);
  const cameras = game ? Object.keys(game.cameras) : [String(view.options.camera)];
  viewSchema.parse(view.options, cameras, ofView);
  for (const name of Object.keys(view.options).filter((each) => !scenes.optionNames.includes(each))) {
    const typed = excerpt(name);
    ofView.complaints.push(text(`A view has no parameter "${typed}".`, `Une vue n’a pas de paramètre « ${typed} ».`));
  }
  parseControls(controls, controlNames(hub), ofControls);
  return [
    ...ofView.complaints.map((cause) => ({ line: lines.view, cause })),
    ...ofControls.complaints.map((cause) => ({ line: lines.controls, cause })),
  ];
}

/** Reads a lesson, and holds its views and controls against this arcade's games and parameters. */
export async function checkLesson(hub: Hub, source: string): Promise<{ lesson: Lesson; faults: Fault[] }> {
  const { lesson, faults } = parseLesson(source);
  const more = await Promise.all(lesson.stops.map((stop) => checkStop(hub, stop)));
  return { lesson, faults: [...faults, ...more.flat()].sort((a, b) => a.line - b.line) };
}
