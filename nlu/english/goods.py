"""What is a whole entry on a shopping or packing list, as "oats" is and "oat" is not.

Model-written. A name of several words is here only if its first word could stand alone, or its last
could not: "oat milk" needs no entry, but "chocolate milk" and "toilet paper" do.
"""

from ..tokens import plain

_NAMES = """
milk cheese butter yogurt yoghurt cream eggs margarine cheddar mozzarella parmesan feta brie
creamer bread bagels buns rolls tortillas pita croissants muffins wraps crackers cookies
biscuits cake chips crisps pretzels popcorn candy sweets chocolate gum nuts almonds peanuts
walnuts cashews raisins cereal oats oatmeal porridge granola rice pasta spaghetti penne macaroni
noodles couscous quinoa lentils beans chickpeas flour sugar salt pepper yeast honey syrup jam
jelly marmalade nutella ketchup mustard mayo mayonnaise vinegar oil salsa hummus pesto pickles
olives soup stock broth sauce dressing cinnamon cumin paprika oregano basil parsley cilantro
coriander rosemary thyme mint dill ginger garlic vanilla apples bananas oranges lemons limes
grapes strawberries blueberries raspberries berries cherries peaches pears plums mangoes
pineapple melon watermelon avocados avocado fruit vegetables veggies tomatoes potatoes onions
carrots celery lettuce spinach kale broccoli cauliflower cabbage cucumbers cucumber peppers
mushrooms zucchini courgettes corn peas asparagus leeks salad chicken beef pork lamb turkey ham
bacon sausages sausage salami steak mince meat fish salmon tuna shrimp prawns cod tofu burgers
pizza fries waffles coffee tea juice water soda coke lemonade beer wine vodka gin whiskey ice
soap shampoo conditioner toothpaste toothbrush floss deodorant razors tissues napkins diapers
nappies wipes tampons sunscreen lotion mouthwash aspirin ibuprofen paracetamol tylenol vitamins
bleach detergent sponges foil batteries lightbulbs candles matches stamps envelopes pens pencils
tape glue flowers socks shoes boots shirts pants trousers jeans shorts underwear pajamas pyjamas
swimsuit jacket sweater hat gloves scarf sunglasses towels charger headphones laptop passport
tickets wallet keys camera umbrella nails screws paint ice_cream sour_cream cream_cheese
heavy_cream whipped_cream whipping_cream double_cream shaving_cream sun_cream hand_cream
face_cream cottage_cheese goat_cheese string_cheese cheddar_cheese parmesan_cheese feta_cheese
mozzarella_cheese cheese_sticks cheese_slices cheese_crackers cheese_sauce cheese_pizza
cream_soda peanut_butter butter_beans butter_lettuce butter_cookies chocolate_milk rice_milk
milk_chocolate chocolate_chips chocolate_cake chocolate_syrup chocolate_biscuits
chocolate_cookies chocolate_ice_cream vanilla_ice_cream mint_ice_cream vanilla_yogurt
vanilla_extract coffee_beans coffee_filters coffee_pods coffee_creamer coffee_cake tea_bags
tea_towels mint_tea ginger_tea ice_tea ice_cubes ginger_ale ginger_beer soda_water baking_soda
baking_powder garlic_bread garlic_powder garlic_salt garlic_butter pita_bread corn_bread
bread_rolls bread_crumbs bread_flour corn_flour rice_flour cake_flour cake_mix corn_chips
pita_chips corn_flakes corn_starch corn_syrup corn_oil corn_tortillas flour_tortillas rice_cakes
rice_noodles rice_crackers rice_vinegar wine_vinegar wine_glasses rice_wine pasta_sauce
spaghetti_sauce pizza_sauce pizza_dough fish_sauce steak_sauce mint_sauce pasta_salad
fruit_salad tuna_salad chicken_salad salad_dressing salad_cream fruit_juice pineapple_juice
avocado_oil fish_oil honey_mustard chicken_stock chicken_broth chicken_soup chicken_noodle_soup
chicken_breast chicken_breasts chicken_thighs chicken_wings chicken_nuggets chicken_sausages
beef_stock beef_broth beef_mince beef_burgers beef_jerky lamb_mince pork_mince turkey_mince
turkey_bacon turkey_burgers pork_sausages pork_chops lamb_chops sausage_rolls fish_fingers
fish_sticks tuna_fish tuna_steak salmon_fillets stock_cubes sugar_snap_peas granola_bars
cereal_bars candy_bars chocolate_bars cinnamon_rolls cinnamon_buns hot_dogs hot_dog_buns
jelly_beans water_bottle water_bottles toilet_paper toilet_roll kitchen_roll paper_towels
paper_plates trash_bags garbage_bags bin_bags bin_liners cat_food dog_food baby_food cat_litter
dog_treats light_bulbs washing_up_liquid fabric_softener dishwasher_tablets cling_film
plastic_wrap body_wash hand_sanitizer laptop_charger camera_charger camera_batteries
paint_brushes tape_measure salt_and_vinegar half_and_half mac_and_cheese brussels_sprouts
"""
_GOODS = frozenset(plain(name.replace("_", " ")) for name in _NAMES.split())


def are_goods(words: str) -> bool:
    return plain(words) in _GOODS
