/** A module imports its styles for the bundler to collect. */
declare module "*.css";

/** A whole file of the catalogue, for messages that come as data. */
declare module "words:*";
