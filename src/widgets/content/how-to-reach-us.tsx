import { campaign } from "#campaign/campaign.ts";
import { site } from "#campaign/site.ts";
import { callAddress } from "#domain/formats/phone.ts";
import { OutsideLink } from "./outside-link.tsx";

const LINK = "text-link inline-block py-2";

export function HowToReachUs() {
  return (
    <address className="grid justify-items-start not-italic">
      <p className="py-2">{campaign.postalAddress}</p>
      <a href={callAddress(site.phone)} className={LINK}>
        {site.phone}
      </a>
      <a href={`mailto:${site.email}`} className={LINK}>
        {site.email}
      </a>
      <p className="flex flex-wrap gap-x-5">
        {site.social.map(({ name, url }) => (
          <OutsideLink key={name} href={url} className={LINK}>
            {name}
          </OutsideLink>
        ))}
      </p>
    </address>
  );
}
