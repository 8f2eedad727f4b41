/** What a profile holds. */
export interface Belongings {
  readonly games: number;
  readonly saves: number;
  readonly due: number;
  readonly bestClimb: number | null;
}
