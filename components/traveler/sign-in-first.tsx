'use client';

import { buttonClasses } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { PageLink } from '@/components/ui/page-link';
import type { PublicWorkflow } from './public-workflow';

interface Props {
  workflow: PublicWorkflow;
  /** The site's other workflows. */
  others: PublicWorkflow[];
  url: string;
}

export function SignInFirst({ workflow: { title, noun }, others, url }: Props) {
  return (
    <DeadEnd
      title="Please sign in"
      text={`${title}: sign in on our website to start your ${noun}, or to carry on with it.`}
    >
      <a href={url} target="_top" className={buttonClasses('solid')}>
        Go to sign in
      </a>
      {others.map(({ id, title }) => (
        <PageLink key={id} href={`/?workflow=${id}`} className={buttonClasses('link')}>
          {title}
        </PageLink>
      ))}
    </DeadEnd>
  );
}
