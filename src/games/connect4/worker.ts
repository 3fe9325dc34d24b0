import { chooseMove, type Question } from './search';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(chooseMove(data)));
