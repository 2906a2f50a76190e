import { addPass } from '@/components/ui/pass';
import { IN_DOUBT, ok, type Result, refused } from '@/lib/core/base/refusal';

const UNSENT = refused('unavailable', 'We couldn’t reach the server, or a file has moved. Nothing was sent.');

/** Posts a form. `onProgress` hears the share of it that has gone, and 1 once all of it has. */
export function upload(
  url: string,
  form: FormData,
  onProgress: (share: number) => void,
): { done: Promise<Result<unknown>>; cancel: () => void } {
  const request = new XMLHttpRequest();
  let hasGone = false;
  const done = new Promise<Result<unknown>>((resolve) => {
    request.upload.onprogress = ({ loaded, total }) => {
      hasGone = loaded === total;
      onProgress(loaded / total);
    };
    request.onerror = () => resolve(hasGone ? refused('unavailable', IN_DOUBT) : UNSENT);
    request.onabort = () =>
      resolve(refused('unavailable', hasGone ? IN_DOUBT : 'Cancelled. Nothing was sent.'));
    request.onload = () => {
      const { value, error } = request.response ?? {};
      if (request.status === 200) resolve(ok(value));
      else if (error) resolve(refused(error.code, error.message));
      // A proxy before the server has answered.
      else
        resolve(
          request.status === 413
            ? refused('too-large', 'That is more than this site takes at once.')
            : refused('unavailable', IN_DOUBT),
        );
    };
  });
  request.open('POST', url);
  request.responseType = 'json';
  addPass(request);
  request.send(form);
  return { done, cancel: () => request.abort() };
}
