import { unwrap } from '@/lib/core/base/refusal';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { begin } from './begin';

export const TRANSFER = {
  'trip.arrivalDate': '2027-03-12',
  'trip.partySize': 2,
  'arrival.needsTransfer': true,
  'arrival.flightNumber': 'KQ101',
  'arrival.landingTime': '06:30',
};

/** A trip whose transfer has got as far as `stage`, with no turn taken by a model. */
export async function withTransfer(
  stage: 'asked' | 'requested' | 'confirmed',
  options?: Parameters<typeof begin>[1],
) {
  const trip = await begin(naivasha, options);
  const host = trip.as({ kind: 'host' });
  await trip.forms.answer(TRANSFER);
  await trip.preparer?.run(await trip.load(), { change: 'set-up' });
  const approvalId = (await trip.state()).approvals[0]?.id ?? '';
  if (stage !== 'asked') unwrap(await trip.approvals.decide(approvalId, true));
  const inboxId = (await trip.state()).inbox[0]?.id ?? '';
  if (stage === 'confirmed') await host.inbox.resolve({ inboxId, outcome: 'success', response: 'Ref TX-1' });
  await trip.lastReply();
  const openFlags = async () => (await trip.state()).flags.filter(({ status }) => status === 'open');
  return { ...trip, host, approvalId, inboxId, openFlags };
}
