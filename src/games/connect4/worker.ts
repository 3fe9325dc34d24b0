import { analyse, type Request } from './coach/analysis';
import { chooseMove, type Question } from './opponents';

addEventListener('message', ({ data }: MessageEvent<Question | Request>) => {
  postMessage('level' in data ? chooseMove(data) : analyse(data));
});
