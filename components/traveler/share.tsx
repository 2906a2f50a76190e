import { useQuery } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, buttonClasses } from '@/components/ui/button';
import { Drawer } from '@/components/ui/drawer';
import { LinkBox } from '@/components/ui/link-box';
import { PageLink } from '@/components/ui/page-link';
import { Problem } from '@/components/ui/problem';
import { read } from '@/components/ui/read';
import type { Result } from '@/lib/core/base/refusal';
import type { LinkChange, Sharing } from '@/lib/traveler/links';
import { LinkControls } from './link-controls';
import { type MakePairingLink, PairDevice } from './pair-device';

export interface LinkActions {
  change: (change: LinkChange) => Promise<Result<unknown>>;
  pair: MakePairingLink;
}

interface Props {
  id: string;
  noun: string;
  actions: LinkActions;
}

export function Share(props: Props) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" className="shrink-0" onClick={() => setIsOpen(true)}>
        <Link2 />
        <span className="max-sm:sr-only">Share</span>
      </Button>
      {isOpen && (
        <Drawer title="Devices and links" onClose={() => setIsOpen(false)}>
          <Links {...props} />
        </Drawer>
      )}
    </>
  );
}

function Links({ id, noun, actions }: Props) {
  const { data, isError, refetch } = useQuery({
    queryKey: [`/c/${id}`, 'links'],
    queryFn: ({ signal }) => read<Sharing>(`/c/${id}/links`, signal),
    staleTime: 0,
    // A link that has been revoked since must not be shown again, even briefly.
    gcTime: 0,
  });
  async function change(input: LinkChange) {
    const result = await actions.change(input);
    await refetch();
    return result;
  }

  if (isError) return <Problem>We couldn’t load the links. Please close this and try again.</Problem>;
  if (!data)
    return (
      <p role="status" className="text-sm text-muted">
        Loading…
      </p>
    );
  if (data.isGuest)
    return (
      <div className="space-y-5">
        <Part
          title="The link that you came by"
          text={`Anyone who has it can read and change this ${noun}. It opens nothing else.`}
        >
          {data.url && <LinkBox link={data.url} label="Your link" />}
        </Part>
        <Part
          title={`Is this your own ${noun}?`}
          text="If you began it in another browser, open Share there and pair this device. We then know you here too."
        />
      </div>
    );

  return (
    <div className="space-y-5">
      {!data.isSignedIn && (
        <Part
          title="Your other devices"
          text="A paired device is you: it opens all your conversations, and we remember what you say on it."
        >
          <PairDevice pair={actions.pair} />
          <PageLink href="/privacy#devices" className={buttonClasses('link')}>
            See or remove devices
          </PageLink>
        </Part>
      )}
      <Part
        title="Someone else"
        text={`With a share link they can read and change this ${noun}, and see every answer given in it, even one that you also asked us to remember. Your notes for next time, and what we remember from other visits, are hidden. What they say is not remembered.`}
      >
        <LinkControls kind="share" link={data.share} change={change} />
      </Part>
      <Part
        title="The private link"
        text="It is in our emails, our team can send it, and you may have copied it here before. It opens what a share link does. If you revoke it, later emails have a new one, so check that they go to you."
      >
        <LinkControls kind="private" link={data.private} change={change} />
      </Part>
    </div>
  );
}

function Part({ title, text, children }: { title: string; text: string; children?: ReactNode }) {
  return (
    <section className="space-y-3 border-line not-first:border-t not-first:pt-5">
      <h3 className="font-medium">{title}</h3>
      <p className="text-sm leading-relaxed text-muted">{text}</p>
      {children}
    </section>
  );
}
