import { BaseSequencer } from 'vitest/node';

/** A file that is short and slow would otherwise start last, and leave a core idle. */
const SLOW = /(engines|library|package|fault-(input|switching|context)|tour|lenses|budgets|switching)\.test\.ts$/;
const PROJECTS = ['play', 'unit', 'system', 'plugins', 'browser'];

/** A project's files stay together, since a worker keeps its modules only from one of them to the next. */
export class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ project, moduleId }) => 2 * PROJECTS.indexOf(project.name) - Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}
