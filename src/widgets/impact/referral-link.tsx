import { Copy } from "lucide-react";
import { track } from "#backend/analytics.ts";
import { Button } from "#ui/button.tsx";
import { useToast } from "#ui/toast.tsx";

export function referralUrl(code: string): string {
  return `${location.origin}/auth?ref=${code}`;
}

export function ReferralLink({ code }: { code: string }) {
  const toast = useToast();
  const link = referralUrl(code);

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      track("referral_link_copied");
      toast({
        title: "Copied!",
        description: "Paste your link wherever your friends will see it.",
      });
    } catch {
      toast({ title: "Not copied", description: "Select the link and copy it.", tone: "alert" });
    }
  }

  return (
    <div className="flex items-center gap-2 rounded-control bg-sunken p-2 pl-3">
      <p className="min-w-0 flex-1 select-all leading-tight">{link}</p>
      <Button onClick={copy}>
        <Copy className="size-5" />
        Copy
      </Button>
    </div>
  );
}
