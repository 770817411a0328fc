/** esbuild copies these files and gives their addresses. */
declare module "*.mp4" {
  const address: string;
  export default address;
}

declare module "*.webm" {
  const address: string;
  export default address;
}

declare module "*.css";
declare module "feltcast:fonts";
