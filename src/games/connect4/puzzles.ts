// Written by `npm run make:puzzles`.

export interface Puzzle {
  moves: string;
  /** The solver's own moves, the winning one included. */
  winIn: number;
  /** The only column that wins. */
  solution: number;
}

/** Easiest first. */
export const PUZZLES: readonly Puzzle[] = [
  { moves: '0c3cf5c551dd7bc1d0fdff', winIn: 2, solution: 14 },
  { moves: '3033cfa30a8bbaf00f88bfc', winIn: 2, solution: 5 },
  { moves: '3cf70551fd964d0569476dd9c', winIn: 2, solution: 1 },
  { moves: '322f3a6c60548a0aa566c5d00', winIn: 2, solution: 15 },
  { moves: '03c4fd4505c675519919300cc11', winIn: 2, solution: 13 },
  { moves: '0f3fc9913c10fd5594c4cdd54b33', winIn: 2, solution: 6 },
  { moves: '0f3fc812199aba11202aa6e66700', winIn: 2, solution: 3 },
  { moves: '30f7c6f66454703e4472a33c00cc1', winIn: 2, solution: 8 },
  { moves: '03faa89883e0dc155c59a9', winIn: 3, solution: 0 },
  { moves: '3f0cd29199201d1f2c1bff', winIn: 3, solution: 0 },
  { moves: 'cf363a02e60a2aa86b9989c00', winIn: 3, solution: 8 },
  { moves: '03c7fd484a998c44839f7ddf32', winIn: 3, solution: 12 },
  { moves: '0f3fc998c38bab0bb19d5dd00ff', winIn: 3, solution: 7 },
  { moves: '3505c148f55e7b967977b1b34944', winIn: 3, solution: 3 },
  { moves: '00c3f5544e77e3fc3ff5010119d9499', winIn: 3, solution: 6 },
  { moves: 'cf3030f3c369699a5b8bba8aa556880074', winIn: 3, solution: 12 },
  { moves: '03fc0090f9a58b8c5a9a35ff1a5cc8b133', winIn: 3, solution: 11 },
  { moves: '0f3c3300f3c0ee622e525547477474662c', winIn: 3, solution: 13 },
  { moves: 'fc03000ca5a6974f9ab899cbcf4', winIn: 4, solution: 7 },
  { moves: '03cf84b984488b35c1d766554bdd19970', winIn: 4, solution: 7 },
  { moves: '3f0c3cdfd2cdc3903e5155199a66744aa64', winIn: 4, solution: 14 },
  { moves: '0f3c3303d0212122011cfffe6eede87754', winIn: 4, solution: 5 },
  { moves: '3c0f003012f2c223dd5999ccdd4747744b55', winIn: 4, solution: 7 },
  { moves: '3fc18096ab99aa663cb80f3318bcffca1b8179', winIn: 4, solution: 0 },
  { moves: '03cf7437004cf0eebb7be4989946663739dccdeba', winIn: 4, solution: 10 },
  { moves: '3f01e9d998b300bbebfdee1201339428848552755f', winIn: 4, solution: 15 },
  { moves: '0c3f00d03cf312125911559d322ffcc949', winIn: 5, solution: 6 },
  { moves: 'cf303f5055cff3961d9699d1ccdd3665b11a0e2', winIn: 5, solution: 10 },
  { moves: 'f930cb3db9f159955a8aafdbfcba811e2cc88dd5466', winIn: 5, solution: 6 },
  { moves: '3fc0333f969a52ec59d155a1e2acff882c2a000', winIn: 5, solution: 8 },
  { moves: 'f3c0ffcfed2ceda6dc63a2aa0336bd89815588112', winIn: 5, solution: 1 },
  { moves: 'fc030c60f3a5e2a5aa6556b33229bbc99d11d40fc94', winIn: 5, solution: 15 },
  { moves: '30fbcdf9d9c8a99aacb3cd83315d55ff', winIn: 6, solution: 14 },
  { moves: '03cf0fb8f3bcf0083b388b2ececddeea722247566', winIn: 6, solution: 6 },
  { moves: '0fc3cc7c004865663374f755403475681111dd2d', winIn: 6, solution: 13 },
  { moves: 'c3f3055d0fc54848891ab99abaa4ff9632e382e22', winIn: 6, solution: 14 },
];
