// What a page and the service worker say to each other. Each order is answered with a report.

export type Order = "save" | "check" | "report" | "remove";

export interface Report {
  /** None if there is no copy. While it is "updating", an earlier version is whole. */
  stage?: "saving" | "updating" | "saved";
  busy?: boolean;
  bytes?: number;
  done?: number;
  /** The paths of the files that the host does not supply, which the copy does without. */
  lacking?: string[];
  /** Whether the asking tab runs on another version than the saved one. */
  outdated?: boolean;
  setback?: { reason: "network" | "changed" | "full" | "refused"; file: string };
}
