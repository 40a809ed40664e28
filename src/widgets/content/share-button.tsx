import { Share2 } from "lucide-react";
import { track } from "#backend/analytics.ts";
import { Button } from "#ui/button.tsx";
import { shareLink } from "#ui/share-link.ts";
import { useToast } from "#ui/toast.tsx";

/** With no `url`, it shares this page. */
export function ShareButton({ title, url: given }: { title: string; url?: string }) {
  const toast = useToast();

  async function share() {
    // Without the query, which may say how this reader came here.
    const url = given ?? location.origin + location.pathname;
    const method = await shareLink({ title, url }, toast);
    if (method) track("share", { method });
  }

  return (
    <Button onClick={share} className="noscript:hidden">
      <Share2 className="size-5" />
      Share
    </Button>
  );
}
