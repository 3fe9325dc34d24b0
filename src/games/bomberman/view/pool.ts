/** Things that last for some seconds. The first `count` of `items` are alive, and the rest wait to be used again. */
export class Pool<Item extends { age: number }> {
  readonly items: Item[] = [];
  count = 0;
  private readonly Kind: new () => Item;
  private readonly life: number;

  constructor(Kind: new () => Item, life: number) {
    this.Kind = Kind;
    this.life = life;
  }

  /** Its other fields are as their last user left them. */
  add(): Item {
    const item = (this.items[this.count++] ??= new this.Kind());
    item.age = 0;
    return item;
  }

  age(seconds: number): void {
    const { items } = this;
    for (let index = this.count - 1; index >= 0; index--) {
      const item = items[index]!;
      item.age += seconds;
      if (item.age < this.life) continue;
      items[index] = items[--this.count]!;
      items[this.count] = item;
    }
  }
}
