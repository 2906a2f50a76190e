import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { LinkBox } from '@/components/ui/link-box';
import { Modal } from '@/components/ui/modal';
import { usePeople } from '@/components/ui/people';
import type { Result } from '@/lib/core/base/refusal';
import type { Dossier } from '@/lib/desk/dossier';

export type Revoke = (input: { conversationId: string }) => Promise<Result<unknown>>;

type Props = Pick<Dossier, 'header'> & { link: string; revoke: Revoke };

export function PrivateLink(props: Props) {
  const { traveler } = usePeople();
  return (
    <Modal
      trigger={
        <Button look="tool">
          <Link2 /> Private link
        </Button>
      }
      title={`The ${traveler}’s private link`}
      description={`Anyone who has it can read and change this ${props.header.noun}, as the ${traveler}, but sees no memory. Give it to nobody else.`}
    >
      {() => <Controls {...props} />}
    </Modal>
  );
}

function Controls({ header, link, revoke }: Props) {
  const { traveler } = usePeople();
  const [isRevoked, setIsRevoked] = useState(false);
  return (
    <>
      <LinkBox key={link} link={link} label="Private link" />
      <Form
        action={() => revoke({ conversationId: header.id })}
        onDone={() => setIsRevoked(true)}
        className="mt-5 space-y-3"
      >
        <p role="status" className="text-sm text-muted">
          {isRevoked
            ? `Revoked. The link above is the new one: pass it on if the ${traveler} came by the old one.`
            : 'In the wrong hands? Revoking shuts out everyone who came by it or by a share link, and makes a new one.'}
        </p>
        <Button type="submit">Revoke all links</Button>
      </Form>
    </>
  );
}
