import { ScanLine } from "lucide-react";
import { useEffect, useState } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import { setAwaitedCode } from "#browser/awaited-code.ts";
import { codePath } from "#domain/doors/code-link.ts";
import { isBlank } from "#domain/formats/text.ts";
import { putBookmark } from "#store/walk-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useVerification } from "#widgets/accounts/calls.ts";
import { VerificationNotice } from "#widgets/accounts/verification-notice.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { useProfile, useWorkspace } from "#workspace/workspace.ts";
import { takeTurf } from "./calls.ts";
import { canScan, ScanDialog } from "./scan-dialog.tsx";

/** The one thing at the doors that needs signal. */
export function TakeTurfCard() {
  const { db, session, syncNow } = useWorkspace();
  const navigate = useNavigate();
  const profile = useProfile();
  const wasUnverified = profile?.email_verified === false;
  // The server knows before the next sync does.
  const isVerified = useVerification(wasUnverified ? session.userId : undefined).data
    ?.email_verified;
  const isUnverified = wasUnverified && !isVerified;
  const [query, setQuery] = useSearchParams();
  const linked = query.get("code");
  const [code, setCode] = useState(linked ?? "");
  const [taken, setTaken] = useState<string | null>(null);
  const [isScanning, setIsScanning] = useState(false);
  const { run, isBusy, error } = useWrite((cause) => (cause as Error).message);

  async function take(code: string) {
    setCode(code);
    setTaken(null);
    if (isBlank(code)) throw new Error("Enter the code that your captain gave you.");
    const reply = await takeTurf(session.userId, code);
    if ("problem" in reply) {
      if (!reply.is_launch) throw new Error(reply.problem);
      return navigate(codePath({ kind: "launch", code }), { replace: linked !== null });
    }

    await syncNow();
    const turf = await db.turfs.get(reply.turf_id);
    if (turf) await putBookmark(db, { turf, doorId: null });
    setTaken(`${reply.name} is yours.${turf ? "" : " It downloads at the next sync."}`);
    setCode("");
    setAwaitedCode(null);
  }

  // The code stays in the address until it has worked, so that it outlasts a reload.
  useEffect(() => void (linked && run(() => take(linked))), [linked]);
  // One that was refused for want of a verified address is tried again once there is one.
  // Until the refusal and the profile are both here, the code stays awaited.
  const isRefused = Boolean(error && profile);
  const awaited = isUnverified ? codePath({ kind: "turf", code }) : null;
  useEffect(() => void (isRefused && setAwaitedCode(awaited)), [isRefused, awaited]);
  useEffect(() => void (!isUnverified && error && code && run(() => take(code))), [isUnverified]);
  useEffect(() => void (taken && linked && setQuery({}, { replace: true })), [taken]);

  return (
    <Card title="Take a turf">
      <div className="grid grid-cols-1 gap-3">
        {taken && <Notice tone="good">{taken}</Notice>}
        <Form className="grid grid-cols-1 gap-2" onSubmit={() => run(() => take(code))}>
          <TextField
            label="Turf code"
            hint="A launch's code works here too."
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            value={code}
            error={(!isBusy && error) || undefined}
            onChange={setCode}
          />
          <div className="flex gap-2 *:flex-1">
            {canScan() && (
              <Button onClick={() => setIsScanning(true)}>
                <ScanLine className="size-5" />
                Scan
              </Button>
            )}
            <Button type="submit" aria-disabled={isBusy}>
              {isBusy ? "Taking it..." : "Take turf"}
            </Button>
          </div>
        </Form>
        <p className="text-muted text-sm">
          This needs signal. Your phone's camera app can also read the captain's QR code.
        </p>
        {isUnverified && (
          <>
            <h3 className="font-bold">Turf is lent only to a verified e-mail address</h3>
            <VerificationNotice />
          </>
        )}
      </div>
      {isScanning && (
        <ScanDialog
          onClose={() => setIsScanning(false)}
          onCode={(scanned) => {
            setIsScanning(false);
            void run(() => take(scanned));
          }}
        />
      )}
    </Card>
  );
}
