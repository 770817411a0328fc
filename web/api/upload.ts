/** Sending a file with its progress showing, which `fetch` cannot report. */

import { _, language } from "../words/index.ts";
import {
  type Answer,
  type Body,
  csrfToken,
  type Inputs,
  LANGUAGE_HEADER,
  Refused,
  type Route,
  renewToken,
  resolve,
  TOKEN_HEADER,
  Unreachable,
} from "./client.ts";

type FileRoute = { [R in Route]: Blob extends Body<R> ? R : never }[Route];

interface Upload {
  body: Blob;
  /** Checked here too: a browser that is refused halfway through sending is not told why. */
  limitMib: number;
  bar: HTMLProgressElement;
}

export function upload<R extends FileRoute>(
  route: R,
  options: Inputs<R> & Upload,
  first = true,
): Promise<Answer<R>> {
  const { body, limitMib, bar } = options;
  const { method, url } = resolve(route, options);
  return new Promise<Answer<R>>((succeed, fail) => {
    if (body.size > limitMib * 2 ** 20) {
      const size = (Math.ceil((10 * body.size) / 2 ** 20) / 10).toLocaleString(language(), {
        minimumFractionDigits: 1,
      });
      const message = _("It is {size} MiB, and the limit is {most} MiB.", { size, most: limitMib });
      return fail(new Refused(413, { message }));
    }
    const request = new XMLHttpRequest();
    request.open(method, url);
    request.responseType = "json";
    request.setRequestHeader(TOKEN_HEADER, csrfToken());
    request.setRequestHeader(LANGUAGE_HEADER, language());
    request.upload.onprogress = ({ loaded, total }) => {
      if (loaded < total) bar.value = loaded / total;
      else bar.removeAttribute("value"); // now the server is at work, for an unknown time
    };
    request.onerror = () => fail(new Unreachable());
    request.onload = () => {
      const { status, response } = request;
      if (status < 300) succeed(response);
      else if (renewToken(request.getResponseHeader(TOKEN_HEADER)) && first)
        succeed(upload(route, options, false));
      else fail(new Refused(status, response?.error));
    };
    request.send(body);
  });
}
