/** Few enough for the Census to answer while the page waits. */
export const DOORS_PLACED_AT_A_TIME = 100;

/** What `place-turf-doors` answers. A door that the geocoder could not find has been answered for. */
export type Placing = { is_geocoder_on: boolean; asked: number; answered: number };
