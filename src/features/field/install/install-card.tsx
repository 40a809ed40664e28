import { Download, Share } from "lucide-react";
import { campaign } from "#campaign/campaign.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { useInstallation } from "./installation.ts";

function isIphoneTab(): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const isApple =
    /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return isApple && !matchMedia("(display-mode: standalone)").matches;
}

export function InstallCard() {
  const { install } = useInstallation();

  if (isIphoneTab()) {
    return (
      <Card title="Install before you sign in">
        <ol className="list-decimal space-y-1 pl-5">
          <li>
            Tap <Share className="inline size-5 align-text-bottom" /> <strong>Share</strong> in
            Safari.
          </li>
          <li>
            Choose <strong>Add to Home Screen</strong>.
          </li>
          <li>Open {campaign.appName} from its icon, and sign in there.</li>
        </ol>
        <p className="mt-2 text-muted text-sm">
          Safari erases a tab's data after a week unused, and the installed app cannot see work left
          in a tab.
        </p>
      </Card>
    );
  }

  if (!install) return null;
  return (
    <Card className="flex items-center gap-3 py-3!">
      <p className="flex-1 leading-snug">
        Put {campaign.appName} on your home screen. It opens with no signal.
      </p>
      <Button onClick={install}>
        <Download className="size-5" />
        Install
      </Button>
    </Card>
  );
}
