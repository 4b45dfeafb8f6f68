export interface Options {
  readonly full: boolean;
  readonly data?: string;
  readonly write: boolean;
}
