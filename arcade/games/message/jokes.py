"""The questions and their answers. Changing this list changes what every seed of Message plays."""

_JOKES = """\
How does the bunny get to school? | On the hare bus
What did the surfer say to the tide? | Long time no sea
Why was the carrot always chosen? | Deep roots
What do you call a sleepy laptop? | A naptop
What do robots dip in salsa? | Microchips
Why did the loop miss its dinner? | No break
What is a snail's worst fear? | A speed bump
Why is the sun so good at tests? | It is bright
What did the full disk say? | Not another byte
Where do sheep keep their files? | In the cloud
Why did the list go to the doctor? | Out of order
How do bees sign in? | A buzzword
What does a cold program put on? | A wrapper
Why did the mouse stay indoors? | Too many clicks
What is a tree's favourite key? | Log in
What did the zero tell the one? | You count
Why was the keyboard up all night? | Two shifts
Where does the moon keep its coins? | In quarters
What do you call a tidy wave? | A clean break
Why did the bug leave the garden? | It got patched
What do clouds tie on presents? | Rain bows
How does a duck pay for lunch? | With its bill
Why are ghosts bad at fibbing? | See-through
What runs round a field all day? | Its fence
What gets shorter as it works? | A pencil
What has rings but never answers? | Saturn
What follows you only in the sun? | Your shadow
What has a bed but never sleeps? | A river
What has a spine and lots of leaves? | A book
What goes up when the rain comes down? | An umbrella
What has teeth and keeps you warm? | A zip
What can you catch but never throw? | A cold
What has hands but cannot clap? | A clock
What is full of holes yet holds water? | A sponge
What grows as you take more away? | A hole
What comes after a flash? | Thunder
Which planet is nearest the sun? | Mercury
Which ocean is the widest? | The Pacific
What are eight bits called? | One byte
What is half a byte called? | A nibble
What do you call a baby rabbit? | A kitten
Where do wild rabbits live? | In a warren
What do plants make from sunshine? | Sugar
What shape is a honeycomb cell? | A hexagon
Which bird can fly backwards? | Hummingbird
Which animal has three hearts? | The octopus
What is frozen rain called? | Sleet
What do you get from blue and yellow? | Green
What is the first program's greeting? | Hello, world!
Which key lets you get away? | Escape
Which key do astronauts like best? | The space bar
Which key is always shouting? | CAPS LOCK
What does a cow type on? | A moo-board
Why did the square feel left out? | Not in the circle
What did the ruler tell the pencil? | Draw the line
Why did the triangle win the debate? | Good points
What do you call a bunny in the rain? | A damp hopper
Why did the battery skip the party? | No charge
What does a shy volcano say? | Lava me alone
Where do numbers go on holiday? | Times Square
Why did the printer take up drums? | It loves a jam
What do frogs keep their notes on? | Lily pads
How do you cheer up a sad plug? | An outlet
What is a cat's favourite number game? | Mew-tiply
"""
JOKES = tuple((line.split(" | ")[0], line.split(" | ")[1]) for line in _JOKES.splitlines())
