import ipaddr from 'ipaddr.js';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Delivery } from '@/lib/engine/outbox-worker';
import type { Settings } from '@/lib/server/settings/settings';
import { newsEmail } from './news-email';

const NO_TLS =
  'The mail server did not start TLS, so the password in SMTP_URL was not sent. Use smtps://, or on a network that you trust add ?requireTLS=false';

export async function sendEmail(
  { to, text }: { to: string; text: string },
  { conversation, ...attempt }: Delivery,
  mail: Settings['mail'],
): Promise<void> {
  if (!mail) throw new Error('SMTP_URL is no longer set.');
  await sendMail({ to, ...newsEmail(conversation, text, mail) }, attempt, mail);
}

export async function sendMail(
  { to, ...content }: { to: string } & Pick<SendMailOptions, 'from' | 'subject' | 'text' | 'html'>,
  { idempotencyKey, signal, setInDoubt }: Pick<Delivery, 'idempotencyKey' | 'signal' | 'setInDoubt'>,
  mail: NonNullable<Settings['mail']>,
): Promise<void> {
  const requireTLS = wouldExposePassword(new URL(mail.url));
  // An option in the address overrides the one given here.
  const transport = createTransport({ url: mail.url, requireTLS });
  // The message is read only once the server has asked for it, and the final dot follows its end.
  transport.use('stream', ({ message }, done) => {
    message.processFunc((stream) => stream.once('end', () => setInDoubt(true)));
    done();
  });
  try {
    await transport.sendMail({
      signal,
      from: mail.from,
      to: { name: '', address: to },
      messageId: `<${idempotencyKey}@${new URL(mail.publicUrl).hostname}>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
      ...content,
    });
  } catch (error) {
    const { responseCode, command } = Object(error);
    // A server that says no has not taken it.
    if (responseCode >= 400) setInDoubt(false);
    const isTlsRefused = requireTLS && responseCode >= 400 && ['EHLO', 'STARTTLS'].includes(command);
    throw isTlsRefused ? new Error(NO_TLS, { cause: error }) : error;
  } finally {
    transport.close();
  }
}

/** Left to itself, the client logs in without TLS wherever the server's offer of it is missing, or was stripped. */
function wouldExposePassword({ protocol, username, password, hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '').toLowerCase();
  const isLoopback = ipaddr.isValid(host)
    ? ipaddr.process(host).range() === 'loopback'
    : host === 'localhost';
  // Some services take their token as the user's name.
  return protocol === 'smtp:' && Boolean(username || password) && !isLoopback;
}
