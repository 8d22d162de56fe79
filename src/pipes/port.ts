// The sides of every tile are numbered together: a port is its square times 8, plus its edge's place in its slot.
// This file imports nothing, so that a bundler can write the numbers into the solver's loops.
export const PORT_BITS = 3;
export const EDGE_MASK = 7;
/** The low eight bits of a number, which is room for a mask. */
export const LOW = 0xff;
