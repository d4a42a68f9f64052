/** What a teacher needs to set an experiment. */
export interface Note {
  title: string;
  question: string;
  method: string;
  lookFor: string;
  /** Each is a link to other settings, and a question about them. */
  tries: { action: string; query: string; question: string }[];
}
