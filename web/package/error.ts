/** In the order of burin_status, after BURIN_OK. */
export const errorKinds = ["argument", "memory", "io", "format", "unsupported", "limit", "cancelled"] as const;

export type ErrorKind = (typeof errorKinds)[number];

/** Every failure. The scene that threw it still works. */
export class BurinError extends Error {
  override readonly name = "BurinError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message);
  }
}
