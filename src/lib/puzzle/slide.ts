// A slide is a legal move together with the cell that the blank goes to, as one small number.

export const slideTo = (cell: number, move: number) => (cell << 2) | move;
export const cellOf = (slide: number) => slide >> 2;
export const moveOf = (slide: number) => slide & 3;

/** All slides on a board of `cells` are below this. */
export const slidesOn = (cells: number) => cells << 2;
