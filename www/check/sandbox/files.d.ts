// The build bundles these files as their text.

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

// These ports have no types of their own.

declare module "path-browserify" {
  export { default } from "node:path";
}

declare module "readable-stream" {
  export { default, Readable, Writable } from "node:stream";
}
