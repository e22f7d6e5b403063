# The menu of Picovoice's speech-to-intent benchmark (Apache-2.0).
version: "3.1"

nlu:
  - lookup: coffeeDrink
    examples: |
      - americano
      - cappuccino
      - coffee
      - drip coffee
      - espresso
      - house coffee
      - iced coffee
      - iced mocha
      - latte
      - mocha

  - lookup: size
    examples: |
      - small
      - medium
      - large
      - eight ounce
      - twelve ounce
      - sixteen ounce
      - twenty ounce

  - lookup: roast
    examples: |
      - light roast
      - medium roast
      - dark roast

  - lookup: numberOfShots
    examples: |
      - single shot
      - double shot
      - triple shot

  - lookup: milkAmount
    examples: |
      - milk
      - a little bit of milk
      - a bit of milk
      - some milk
      - a lot of milk
      - lots of milk
      - skim milk
      - a little bit of skim milk
      - a bit of skim milk
      - some skim milk
      - a lot of skim milk
      - lots of skim milk
      - whole milk
      - a little bit of whole milk
      - a bit of whole milk
      - some whole milk
      - a lot of whole milk
      - lots of whole milk
      - soy milk
      - a little bit of soy milk
      - a bit of soy milk
      - some soy milk
      - a lot of soy milk
      - lots of soy milk
      - almond milk
      - a little bit of almond milk
      - a bit of almond milk
      - some almond milk
      - a lot of almond milk
      - lots of almond milk
      - cream
      - a little bit of cream
      - a bit of cream
      - some cream
      - a lot of cream
      - lots of cream

  - lookup: sugarAmount
    examples: |
      - sugar
      - a little bit of sugar
      - a bit of sugar
      - some sugar
      - a lot of sugar
      - lots of sugar
      - brown sugar
      - a little bit of brown sugar
      - a bit of brown sugar
      - some brown sugar
      - a lot of brown sugar
      - lots of brown sugar
      - sweetener
      - a little bit of sweetener
      - a bit of sweetener
      - some sweetener
      - a lot of sweetener
      - lots of sweetener
