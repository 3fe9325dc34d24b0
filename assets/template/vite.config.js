import { relay } from 'facet-arcade/vite';

// With a relay, a game that has several seats can be played online.
export default { plugins: [relay()] };
