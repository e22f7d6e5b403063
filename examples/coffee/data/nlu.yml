# Model-written sentences.
version: "3.1"

nlu:
  - intent: orderDrink
    examples: |
      - can I get a [latte](coffeeDrink)
      - I'd like a [small](size) [cappuccino](coffeeDrink) please
      - may I have an [americano](coffeeDrink) with [milk](milkAmount)
      - make me a [double shot](numberOfShots) [espresso](coffeeDrink)
      - brew a [dark roast](roast) [drip coffee](coffeeDrink)
      - give me an [iced coffee](coffeeDrink) with [sugar](sugarAmount)
      - I want a [large](size) [mocha](coffeeDrink) with [some cream](milkAmount)
      - get me an [iced mocha](coffeeDrink) with [a bit of sweetener](sugarAmount)
      - can I have a [medium](size) [house coffee](coffeeDrink)
      - just a [coffee](coffeeDrink) with [cream](milkAmount) and [sugar](sugarAmount)
      - one [twelve ounce](size) [latte](coffeeDrink) to go
      - can I get an [eight ounce](size) [light roast](roast) [coffee](coffeeDrink) with [a lot of skim milk](milkAmount)
      - can I get a [triple shot](numberOfShots) [twenty ounce](size) [iced mocha](coffeeDrink) with [brown sugar](sugarAmount) and [some soy milk](milkAmount)
      - can I get a [medium roast](roast) [single shot](numberOfShots) [americano](coffeeDrink)
      - can I have a [sixteen ounce](size) [dark roast](roast) [triple shot](numberOfShots) [cappuccino](coffeeDrink) with [whole milk](milkAmount)
      - can I have a [light roast](roast) [small](size) [espresso](coffeeDrink) with [a little bit of sugar](sugarAmount)
      - can I have a [double shot](numberOfShots) [medium roast](roast) [iced coffee](coffeeDrink) with [lots of almond milk](milkAmount) and [sweetener](sugarAmount)
      - may I have a [large](size) [single shot](numberOfShots) [drip coffee](coffeeDrink) with [some brown sugar](sugarAmount) and [a bit of milk](milkAmount)
      - may I have a [dark roast](roast) [twelve ounce](size) [house coffee](coffeeDrink) with [a little bit of soy milk](milkAmount)
      - may I have a [triple shot](numberOfShots) [light roast](roast) [medium](size) [mocha](coffeeDrink)
      - I'd like a [twenty ounce](size) [medium roast](roast) [latte](coffeeDrink) with [a lot of sweetener](sugarAmount) and [skim milk](milkAmount)
      - I'd like a [single shot](numberOfShots) [eight ounce](size) [cappuccino](coffeeDrink) with [a bit of whole milk](milkAmount) and [lots of sugar](sugarAmount)
      - I'd like a [dark roast](roast) [double shot](numberOfShots) [large](size) [coffee](coffeeDrink) with [lots of cream](milkAmount)
      - I'd like an [espresso](coffeeDrink) with [a little bit of brown sugar](sugarAmount)
      - I want a [medium](size) [medium roast](roast) [double shot](numberOfShots) [americano](coffeeDrink) with [some almond milk](milkAmount)
      - I want a [light roast](roast) [sixteen ounce](size) [iced coffee](coffeeDrink) with [some sugar](sugarAmount) and [a lot of milk](milkAmount)
      - I want a [triple shot](numberOfShots) [small](size) [dark roast](roast) [latte](coffeeDrink) with [lots of brown sugar](sugarAmount)
      - I want an [eight ounce](size) [double shot](numberOfShots) [mocha](coffeeDrink) with [soy milk](milkAmount) and [a bit of sugar](sugarAmount)
      - make me a [medium roast](roast) [large](size) [triple shot](numberOfShots) [house coffee](coffeeDrink) with [a little bit of cream](milkAmount) and [some sweetener](sugarAmount)
      - make me a [twelve ounce](size) [single shot](numberOfShots) [light roast](roast) [iced mocha](coffeeDrink) with [a lot of brown sugar](sugarAmount)
      - make me an [americano](coffeeDrink) with [a little bit of sweetener](sugarAmount) and [lots of whole milk](milkAmount)
      - get me a [small](size) [double shot](numberOfShots) [drip coffee](coffeeDrink) with [almond milk](milkAmount) and [a lot of sugar](sugarAmount)
      - get me a [light roast](roast) [triple shot](numberOfShots) [twenty ounce](size) [cappuccino](coffeeDrink) with [some skim milk](milkAmount)
      - get me a [single shot](numberOfShots) [dark roast](roast) [espresso](coffeeDrink) with [lots of sweetener](sugarAmount) and [a bit of cream](milkAmount)
      - give me a [sixteen ounce](size) [triple shot](numberOfShots) [medium roast](roast) [mocha](coffeeDrink) with [a little bit of almond milk](milkAmount)
      - give me a [double shot](numberOfShots) [twelve ounce](size) [americano](coffeeDrink) with [a bit of brown sugar](sugarAmount) and [a lot of soy milk](milkAmount)
      - give me a [dark roast](roast) [medium](size) [single shot](numberOfShots) [latte](coffeeDrink) with [some whole milk](milkAmount) and [brown sugar](sugarAmount)
      - brew a [large](size) [light roast](roast) [cappuccino](coffeeDrink) with [lots of skim milk](milkAmount) and [a little bit of sugar](sugarAmount)
      - brew a [single shot](numberOfShots) [sixteen ounce](size) [coffee](coffeeDrink) with [sweetener](sugarAmount) and [some milk](milkAmount)
      - brew an [eight ounce](size) [medium roast](roast) [espresso](coffeeDrink) with [a lot of cream](milkAmount)
      - brew a [twenty ounce](size) [double shot](numberOfShots) [house coffee](coffeeDrink) with [a bit of soy milk](milkAmount)
      - could you do me a [medium](size) [latte](coffeeDrink) with [a little bit of milk](milkAmount)
      - I'll take a [small](size) [iced coffee](coffeeDrink) with [lots of milk](milkAmount)
      - I would like to order a drink
      - I need something to drink

  - intent: greet
    examples: |
      - hello
      - hi there
      - good morning
      - good afternoon
      - hey
      - morning

  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - cheers
      - that's great, thank you

  - intent: ask_menu
    examples: |
      - what do you have
      - what's on the menu
      - which drinks are there
      - what can you make
      - read me the menu
      - what are my choices
