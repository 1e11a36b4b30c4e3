import type { Input } from "../context.ts";
import type { Project } from "../projects.ts";

export interface DemoBusiness extends Pick<Project, "name" | "slug" | "languages" | "currency"> {
  locations: { name: string; address: string; menu: [name: string, priceCents: number][] }[];
  pages: Pick<Input<"create-page">, "metadata" | "content">[];
}

export const CASA_DEMO: DemoBusiness = {
  name: "Casa Demo",
  slug: "casa-demo",
  languages: ["en", "es"],
  currency: "EUR",
  locations: [
    {
      name: "Old Town",
      address: "12 Market Square",
      menu: [
        ["Tacos al pastor", 1200],
        ["Mushroom quesadilla", 1000],
        ["Tortilla soup", 800],
        ["Churros with chocolate", 650],
        ["Hibiscus iced tea", 350],
      ],
    },
    {
      name: "Harbour",
      address: "3 Lighthouse Quay",
      menu: [
        ["Fish tacos", 1400],
        ["Prawn ceviche", 1500],
        ["Grilled corn", 550],
        ["Lime sorbet", 500],
      ],
    },
  ],
  pages: [
    {
      metadata: {
        title: "Welcome to Casa Demo",
        description:
          "A Mexican kitchen with two dining rooms, one on the market square and one by the water.",
        slug: "welcome",
        order: 1,
      },
      content:
        "## Our kitchen\n\nWe press our tortillas every morning and cook over charcoal. The menu is short, and changes with the market.\n\n## Two dining rooms\n\n**Old Town** is the small, busy one. **Harbour** has a terrace and most of the fish.",
    },
    {
      metadata: {
        title: "Plan your visit",
        description:
          "Opening times and addresses of both dining rooms, and how to get there by tram or by car.",
        slug: "plan-your-visit",
        keywords: ["opening hours", "close", "directions", "parking"],
        order: 2,
      },
      content:
        "## Opening hours\n\nWe are open Tuesday to Sunday, from noon to 11 pm. The kitchen closes at 10:30 pm. We are closed on Mondays.\n\n## Addresses\n\nOld Town is at 12 Market Square, by the stop of tram 4. Harbour is at 3 Lighthouse Quay.\n\n## Parking\n\nHarbour has free parking behind the building. Old Town has none.\n\n## Access\n\nBoth dining rooms are step-free for a wheelchair, and dogs are welcome on the terrace.",
    },
    {
      metadata: {
        title: "Reservations and diets",
        description:
          "How to book a table or bring a group, and what we cook for vegans and people with allergies.",
        slug: "good-to-know",
        template: "faq",
        is_faq: true,
        keywords: ["booking", "reserve", "vegetarian", "allergens"],
        order: 3,
      },
      content:
        "## Do I need to book a table?\n\nNot for lunch. For dinner, make a reservation by noon of the same day.\n\n## Can I bring a large group?\n\nYes, up to 24 people at Harbour, with a week's notice.\n\n## Is there vegetarian or vegan food?\n\nThe quesadilla is vegetarian. The soup, the corn and the sorbet can be made vegan.\n\n## What about gluten and other allergies?\n\nOur tortillas are pure corn and free of gluten; the churros are not. Tell us of any allergy when you order.",
    },
    {
      metadata: {
        title: "Prepara tu visita",
        description: "Horarios y direcciones de nuestros dos comedores, y cómo llegar en tranvía o en coche.",
        slug: "plan-your-visit",
        language: "es",
        keywords: ["horario", "hora", "abren", "cierran", "aparcamiento"],
        order: 2,
      },
      content:
        "## Horario\n\nAbrimos de martes a domingo, de 12:00 a 23:00. La cocina cierra a las 22:30. Los lunes descansamos.\n\n## Direcciones\n\nOld Town está en 12 Market Square, junto a la parada del tranvía 4. Harbour está en 3 Lighthouse Quay.\n\n## Aparcamiento\n\nHarbour tiene aparcamiento gratuito detrás del edificio.",
    },
  ],
};

/** A project that the demo's people and keys have no part in. It has published nothing, so it is not public. */
export const OTHER_BUSINESS: DemoBusiness = {
  name: "Horno Vecino",
  slug: "horno-vecino",
  languages: ["es"],
  currency: "EUR",
  locations: [{ name: "Obrador", address: "Calle del Molino 8", menu: [["Hogaza de centeno", 450]] }],
  pages: [],
};
