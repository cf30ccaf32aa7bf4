import { effect } from "@preact/signals";
import { render } from "preact";
import { waiting } from "./api/job";
import { cubePage } from "./cube/page";
import { knightPage } from "./knight/page";
import { mazePage } from "./maze/page";
import { rollPage } from "./roll/page";
import { edits } from "./shared/history";
import { t } from "./shared/language";
import { Router } from "./shared/router";
import "./styles/index.css";
import { Button } from "./ui/controls";
import { Header, type Page } from "./ui/Header";
import { Icon } from "./ui/icons";

const pages = [cubePage, knightPage, rollPage, mazePage] as const;
const router = new Router<Page>(pages);

// A complaint is about the link as it was opened, so the first change to the work ends it.
effect(() => {
  if (edits.value > 0) router.complaint.value = undefined;
});

effect(() => {
  document.title = `${t(`title-${router.page.value.name}`)} · gambol`;
});

effect(() => {
  document.body.toggleAttribute("data-waiting", waiting.value > 0);
});

function Studio() {
  const [page, complaint] = [router.page.value, router.complaint.value];
  return (
    <>
      <Header pages={pages} router={router} />
      {complaint && (
        <div class="complaint status bad" role="alert">
          <Icon name="bad" />
          <span>{complaint()}</span>
          <Button icon="close" label={t("dismiss")} onClick={() => (router.complaint.value = undefined)} />
        </div>
      )}
      <main class={page.name}>
        <h1 class="unseen">{t(`title-${page.name}`)}</h1>
        <page.View />
      </main>
    </>
  );
}

render(<Studio />, document.body);
