/** A module imports its styles for the bundler to collect. */
declare module "*.css";
