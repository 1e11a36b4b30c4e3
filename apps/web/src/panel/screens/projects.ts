import { addProject, type Project } from "@recourse/service";
import { type Html, html } from "@recourse/ui";
import { type Form, form } from "../form.ts";
import { badge, card, list, NAME, row, submit } from "../parts.ts";
import type { PersonVisit, Screen } from "../visit.ts";

export const projects: Screen<PersonVisit> = {
  path: "/",
  async show({ service, caller }) {
    const { projects: own } = await service.call("list-my-projects", {}, caller);
    const rows = own.map(({ project_id, project_name, slug, role }) =>
      row(html`<a href="/panel/projects/${project_id}">${project_name}</a>`, `/sites/${slug}`, badge(role)),
    );
    return {
      title: "Projects",
      buttons:
        own.some(({ role }) => role === "manager") &&
        html`<a class="button" href="/panel/new-project">New project</a>`,
      body: card(undefined, list(rows, "You belong to no project. A manager can send you an invitation.")),
    };
  },
};

export function projectFields(fields: Form, project?: Project): Html {
  const languages = project?.languages.join(", ") ?? "en";
  return html`${fields.field("Name", { ...NAME, value: project?.name })}
${fields.field("Languages", { name: "languages", value: languages, required: true }, "Codes such as en, es, pt-BR. The first is the default.")}
${fields.field("Currency", { name: "currency", value: project?.currency ?? "EUR", required: true, maxlength: 3 }, project ? "Changing it converts no price." : "A code such as EUR or USD.")}`;
}

export const newProject: Screen<PersonVisit> = {
  path: "/new-project",
  async show(visit) {
    const fields = form(visit, "create");
    const content = [
      projectFields(fields),
      fields.field(
        "Address",
        { name: "slug", maxlength: 60 },
        "What follows /sites/, for good. Leave it empty to use the name.",
      ),
      submit("Create project", html`<a href="/panel">Cancel</a>`),
    ];
    return { title: "New project", body: card(undefined, fields.wrap(content, "stack narrow")) };
  },
  actions: {
    async create({ service, person }, { text }) {
      const typed = {
        name: text("name"),
        slug: text("slug"),
        languages: text("languages"),
        currency: text("currency"),
      };
      const { id } = await addProject(service, person.id, typed);
      return { to: `/panel/projects/${id}`, done: "The project is created." };
    },
  },
};
