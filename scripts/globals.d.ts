/** The files inside the single-file page, in base64. The build defines it. */
declare const EMBEDDED: Record<string, string>;

/** The files of this release and their hashes. The build writes it to www/release.js. */
declare const RELEASE: {
  always: Record<string, string>;
  onDemand: Record<string, string>;
};
