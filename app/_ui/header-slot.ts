/** The id of the place in the header where a page can put its own buttons. */
export const HEADER_SLOT = 'header-slot';
