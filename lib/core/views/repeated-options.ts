import { sameValue } from '@/lib/core/base/json';
import type { Controls } from './controls';
import type { Input } from './inputs';
import type { Exchange } from './transcript';

/** Where the open question offers the very options that the last reply shows, they are drawn once. */
export function withoutRepeats<View extends { exchanges: Exchange[]; controls?: Controls }>(
  view: View,
): View {
  const { exchanges, controls } = view;
  const last = exchanges.at(-1);
  const valuesOf = (input?: Input) => input && [input.field, ...input.choices.map(({ value }) => value)];
  const twin = last?.reply?.exhibits?.find(
    (each) => each.is === 'options' && sameValue(valuesOf(each.input), valuesOf(controls?.input)),
  );
  if (!last?.reply || !controls || twin?.is !== 'options') return view;
  if (twin.comparison)
    return {
      ...view,
      controls: { ...controls, input: { ...twin.input, choices: [], catalogue: undefined } },
    };
  const exhibits = last.reply.exhibits?.filter((each) => each !== twin);
  return {
    ...view,
    exchanges: exchanges.with(-1, { ...last, reply: { ...last.reply, exhibits } }),
    controls: { ...controls, input: twin.input },
  };
}
