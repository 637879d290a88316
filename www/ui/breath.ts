/** Lets the page draw and answer the viewer, between two pieces of some long work. */
export const breath = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
