import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** An SMTP server on loopback. */
export async function startMailbox() {
  const mails = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const { subject, text } = await simpleParser(stream);
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), subject, text });
      done();
    },
  });
  const socket = smtp.listen(0, '127.0.0.1');
  await once(socket, 'listening');
  return {
    mails,
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${socket.address().port}`,
      SMTP_FROM: 'Lake Naivasha <trips@example.com>',
      THROUGHLINE_PUBLIC_URL: 'https://trips.example.com',
    },
    close: () => smtp.close(),
  };
}
