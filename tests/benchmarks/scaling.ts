import { measureScaling } from './measure-scaling';

// An argument, such as `Maze` or `replay`, keeps to the cases that have it in their name.
console.table(await measureScaling(process.argv[2]));
