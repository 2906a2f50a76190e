import type { FieldKind } from '@/lib/core/definition/field-kind';
import { fieldAt } from '@/lib/core/forms/field-at';
import { nextQuestion } from '@/lib/core/turns/questions';
import { controlsOf } from './controls';
import { type OptionCard, optionCard } from './options';
import type { Scene } from './scene';

/** One way to answer. A relay shows its `label`, and sends its `text` as the traveler's next message. */
export interface PublicChoice extends Partial<Pick<OptionCard, 'details' | 'picture' | 'unmet'>> {
  label: string;
  text: string;
  description?: string;
}

/** The open question, with what the page would show as chips, for a channel that has none. */
export function publicQuestion(
  scene: Scene,
): { text: string; fields: string[]; kind?: FieldKind; sensitive?: true; choices: PublicChoice[] } | null {
  const controls = controlsOf(scene);
  if (!controls) return null;
  const { question, input, proposal, flag, confirm, wrong = [], item, isLoneOffer, wayOut } = controls;
  const chip = (label: string | false | undefined, text: string) => (label ? [{ label, text }] : []);
  const asked = scene.workflow.fields.get(input?.field ?? '');
  const values = (input?.files ? [] : (input?.choices ?? [])).map(({ value, label, description }) => {
    const card = asked && optionCard(scene, asked, value);
    const more = card && { details: card.details, picture: card.picture, unmet: card.unmet };
    return { label, text: label, description, ...more };
  });
  const { field = input?.field, confirm: operations } = nextQuestion(scene.workflow, scene.state) ?? {};
  return {
    text: question,
    fields: (operations ?? [{ field }]).flatMap((each) => ('field' in each && each.field) || []),
    kind: operations ? undefined : fieldAt(scene, field)?.kind,
    ...(input?.box?.type === 'password' && { sensitive: true as const }),
    choices: [
      ...chip(flag?.accept ?? confirm?.yes ?? (proposal && `Yes, ${proposal.label}`), 'Yes'),
      ...values,
      ...(wayOut ? chip(wayOut.label, wayOut.label) : []),
      ...chip(flag?.keep ?? confirm?.no, 'No'),
      ...wrong.flatMap(({ label }) => chip(`Change the ${label}`, `Remove the ${label}`)),
      ...chip(item?.canComplete && 'Done', 'Done'),
      ...chip(item?.canDefer && 'Later', 'Later'),
      ...chip((isLoneOffer || item?.canDecline) && 'No thanks', 'No thanks'),
    ],
  };
}
