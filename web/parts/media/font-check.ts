/** Tries a font before it is uploaded, because browsers are stricter than the server can be. */

/** Any other file goes straight to the server, which can say what it is. */
const SIGNATURE = /^(wOF[F2](?!ttcf)|(OTTO|true|\0.\0\0)\0)/;

/** Throws an error for the host to read if the file is a font that this browser cannot load. */
export async function checkFont(file: Blob): Promise<void> {
  const bytes = await new Response(file).arrayBuffer();
  if (!SIGNATURE.test(String.fromCharCode(...new Uint8Array(bytes.slice(0, 8))))) return;
  await new FontFace("trial", bytes).load().catch(() => {
    throw new Error(
      "This browser cannot load the font. It is damaged or cut off. " +
        "Download it again, or look for its web version.",
    );
  });
}
