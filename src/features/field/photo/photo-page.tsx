import { PHOTO_POINTS } from "#domain/accounts/photo.ts";
import { isPhotoQueued } from "#store/photo-queries.ts";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { BackLink } from "#widgets/content/back-link.tsx";
import { useNavigateSoon } from "#widgets/forms/use-navigate-soon.ts";
import { usePhoneQuery, useProfile } from "#workspace/workspace.ts";
import { DropZone } from "./drop-zone.tsx";
import { usePhotoUpload } from "./use-photo-upload.ts";

const REDIRECT_MS = 2000;

export function PhotoPage() {
  const profile = useProfile();
  const isQueued = usePhoneQuery(isPhotoQueued);
  const navigateSoon = useNavigateSoon(REDIRECT_MS);
  const { stage, problem, choose } = usePhotoUpload(() => navigateSoon("/dashboard"));
  if (isQueued === undefined) return <Loading />;

  const hasPhoto = isQueued || Boolean(profile?.avatar_url);
  const action = {
    choosing: hasPhoto ? "Choose a new photo" : "Choose a photo",
    preparing: "Preparing…",
    saved: "Saved",
  }[stage];

  return (
    <div className="mx-auto grid w-full max-w-lg grid-cols-1 gap-3">
      <p className="py-2 font-bold">
        <BackLink to="/dashboard">Back to Dashboard</BackLink>
      </p>
      <PageHeading title="Upload Your Photo" />
      <p className="text-lg">
        {hasPhoto && `Your photo has earned its ${PHOTO_POINTS} points. Changing it adds no more.`}
        {!hasPhoto &&
          profile &&
          `Put a face to your name, and add ${PHOTO_POINTS} to your Impact Score.`}
      </p>
      {problem && (
        <Notice tone="alert">
          <strong className="block">{problem.title}</strong> {problem.description}
        </Notice>
      )}
      {isQueued ? (
        <Notice tone="waiting">Photo saved on this phone. It is sent with the next sync.</Notice>
      ) : (
        stage === "saved" && <Notice tone="good">Photo uploaded.</Notice>
      )}
      <DropZone action={action} isBusy={stage !== "choosing"} onFile={choose} />
      <p className="text-muted">
        It is made smaller on this phone, and where it was taken is removed. Anyone who has its web
        address can see it.
      </p>
    </div>
  );
}
