import { escapeHtml } from '@/lib/core/base/html';
import { brandOf, type PublicBrand } from '@/lib/server/brand';
import { type Conversation, wayInto } from '@/lib/store/conversation';
import { referenceOf } from '@/lib/store/identifiers';

interface Words {
  news: string;
  invitation: string;
  url: string;
  caution: string;
}

/** What a traveler is emailed. It is plain text, with an HTML twin where there is a brand to show. */
export function newsEmail(
  conversation: Conversation,
  news: string,
  { from, publicUrl }: { from: string; publicUrl: string },
) {
  const { title, noun, requireSignIn } = conversation.workflow;
  const brand = brandOf(conversation.workflow);
  const words = {
    news,
    invitation: `Open your ${noun}`,
    url: wayInto(conversation, publicUrl),
    caution: requireSignIn
      ? 'You will need to be signed in.'
      : `Anyone who has this link can read and change your ${noun}, so keep it to yourself.`,
  };
  const signature = [brand?.name, brand?.privacyUrl && `Privacy policy: ${brand.privacyUrl}`]
    .filter(Boolean)
    .join('\n');
  return {
    // A name that the owner gave the sender stands.
    from: brand && !/[\s<]/.test(from) ? { name: brand.name, address: from } : from,
    subject: `${brand?.name ?? title}: news about your ${noun} (${referenceOf(conversation)})`,
    text: [news, `${words.invitation}:\n${words.url}`, words.caution, signature].filter(Boolean).join('\n\n'),
    html: brand && htmlOf(words, brand, publicUrl),
  };
}

function htmlOf({ news, invitation, url, caution }: Words, brand: PublicBrand, publicUrl: string): string {
  const { accent, on } = brand.palette.light;
  // Gmail and Outlook would show the other formats as broken images.
  const logo = /\.(png|jpe?g)$/.test(brand.logo ?? '')
    ? `<img src="${escapeHtml(publicUrl + brand.logo)}" alt="" height="32" style="vertical-align:middle;margin-right:10px">`
    : '';
  const policy = brand.privacyUrl
    ? ` <a href="${escapeHtml(brand.privacyUrl)}" style="color:${accent}">Privacy policy</a>`
    : '';
  return `<div style="max-width:560px;font:16px/1.5 sans-serif">
<p style="padding-bottom:12px;border-bottom:3px solid ${accent};font:22px Georgia,serif">${logo}${escapeHtml(brand.name)}</p>
<p dir="auto">${escapeHtml(news).replaceAll('\n', '<br>')}</p>
<p><a href="${escapeHtml(url)}" style="display:inline-block;padding:10px 20px;border-radius:22px;background:${accent};color:${on};text-decoration:none">${escapeHtml(invitation)}</a></p>
<p style="font-size:13px">${escapeHtml(caution)}${policy}</p>
</div>`;
}
