/** The page's messages in each language, by its tag. scripts/bundle.ts takes them from the library's files. */
declare module "languages" {
  const sources: Record<string, string>;
  export default sources;
}
