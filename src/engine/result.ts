/** What a parser gives back: a value, or a sentence for the player about what was wrong. */
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export interface Refusal {
  readonly ok: false;
  readonly error: string;
}

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (error: string): Refusal => ({ ok: false, error });
