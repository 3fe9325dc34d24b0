// The one rule that oxlint lacks. Engines round `**` differently, so replays would drift.
const noExponent = {
  create: (context) => ({
    '[operator=/^\\*\\*/]': (node) => context.report({ node, message: 'Rules multiply instead of using **.' }),
  }),
};

export default { meta: { name: 'facet' }, rules: { 'no-exponent': noExponent } };
