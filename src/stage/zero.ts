/**
 * The first value of a field that will hold fractions. V8 takes a plain 0 for an integer, and when the first fraction
 * arrives, perhaps minutes into a game, it throws away all the compiled code that touches the object.
 */
export const ZERO = -0;
