import { Archive, ArchiveRestore, BookUser, CircleX, Download, ShieldCheck } from 'lucide-react';
import Link from 'next/link';
import { CommandButton } from '@/components/ops/command-button';
import type { Send } from '@/components/ops/desk-context';
import { conversationPath, travelerPath } from '@/components/ops/page-parts';
import { Button, buttonClasses } from '@/components/ui/button';
import { Form, TextField } from '@/components/ui/form';
import { Modal } from '@/components/ui/modal';
import { usePeople } from '@/components/ui/people';
import { Warning } from '@/components/ui/warning';
import { capitalise } from '@/lib/core/base/prose';
import { type Result, refused } from '@/lib/core/base/refusal';
import type { People } from '@/lib/core/definition/wording';
import type { Dossier } from '@/lib/desk/dossier';
import type { Holdings } from '@/lib/traveler/privacy';
import { PrivateLink, type Revoke } from './private-link';
import { SaveScenario } from './save-scenario';

export type Erase = (input: { conversationId: string }) => Promise<Result<unknown>>;

const endingsFor = ({ traveler, supplier }: People) =>
  [
    {
      as: 'closed',
      verb: 'Close',
      icon: Archive,
      effect: `For when there is nothing more to do. It leaves the queue with all its tasks, and the ${traveler} can read it but not write. What has been sent stands.`,
    },
    {
      as: 'cancelled',
      verb: 'Cancel',
      icon: CircleX,
      effect: `The ${traveler} can read it but not write. It leaves the queue, except for a task to cancel anything that the ${supplier} already has.`,
    },
  ] as const;

export function Tools({
  dossier,
  send,
  erase,
  revoke,
}: {
  dossier: Dossier;
  send: Send;
  erase: Erase;
  revoke: Revoke;
}) {
  const {
    header: { noun, people },
    link,
    thread,
    tasks,
    holdings,
  } = dossier;
  const { traveler } = people;
  return (
    <div className="flex flex-wrap items-center gap-2 sm:ml-auto">
      <Link href={travelerPath(dossier.header.id)} prefetch={false} className={buttonClasses('tool')}>
        <BookUser /> {capitalise(traveler)}
      </Link>
      {link && <PrivateLink header={dossier.header} link={link} revoke={revoke} />}
      <SaveScenario path={conversationPath(dossier.header.id)} label="Scenario" />
      {thread.isEnded ? (
        <CommandButton send={send} command={{ type: 'reopen-conversation' }}>
          <ArchiveRestore /> Reopen
        </CommandButton>
      ) : (
        endingsFor(people).map(({ as, verb, icon: Icon, effect }) => (
          <Modal
            key={as}
            trigger={
              <Button look="tool">
                <Icon /> {verb} {noun}
              </Button>
            }
            title={`${verb} this ${noun}?`}
            description={effect}
          >
            {(close) => (
              <Form
                action={({ reason }) => send({ type: 'end-conversation', as, reason })}
                draftKey={as}
                onDone={close}
              >
                <Warning lead="Still open:" entries={tasks.map(({ title }) => title)} />
                <TextField
                  label="Reason"
                  name="reason"
                  hint={`Optional. The ${traveler} sees it only if they export their data.`}
                />
                <Button type="submit" look="solid">
                  {verb} it
                </Button>
              </Form>
            )}
          </Modal>
        ))
      )}
      {holdings && <TravelerData header={dossier.header} holdings={holdings} erase={erase} />}
    </div>
  );
}

function TravelerData({
  header: { id, reference },
  holdings: { count, bookings },
  erase,
}: Pick<Dossier, 'header'> & { holdings: Holdings; erase: Erase }) {
  const { traveler, supplier } = usePeople();
  const bare = (text: string) => text.replace(/[^a-z\d]/gi, '').toUpperCase();
  return (
    <Modal
      trigger={
        <Button look="tool">
          <ShieldCheck /> {capitalise(traveler)}’s data
        </Button>
      }
      title={`This ${traveler}’s data`}
      description={
        count > 1
          ? `This covers all ${count} conversations begun by the same browser or host id, and all that is remembered.`
          : 'This is the only conversation begun by their browser or host id.'
      }
    >
      {() => (
        <>
          <a href={`${conversationPath(id)}/export`} download className={buttonClasses('chip')}>
            <Download /> Export, with private notes
          </a>
          <Form
            className="mt-5 space-y-4 border-t border-line pt-5"
            onDone={() => location.assign('/ops/conversations')}
            action={async ({ typed = '' }) =>
              bare(typed) === bare(reference)
                ? erase({ conversationId: id })
                : refused('invalid-value', `Type ${reference} to erase.`)
            }
          >
            <Warning
              lead={`The ${supplier} still has these, and the desk would lose all record of them:`}
              entries={bookings}
            />
            <TextField
              label={`To erase it, type ${reference}`}
              name="typed"
              hint={`This can’t be undone, and cancels nothing with the ${supplier}.`}
              required
            />
            <Button type="submit" look="danger">
              Erase for good
            </Button>
          </Form>
        </>
      )}
    </Modal>
  );
}
